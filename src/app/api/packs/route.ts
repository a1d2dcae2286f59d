export { handlePackUpload as PUT } from "@/api/packs";
