export { handleTrpc as GET, handleTrpc as POST } from "@/api/http";
