export { handleRest as GET, handleRest as POST } from "@/api/http";
