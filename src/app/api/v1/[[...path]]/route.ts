// Every method comes here, so that a wrong one fails in the same shape as anything else.
export {
  handleRest as DELETE,
  handleRest as GET,
  handleRest as HEAD,
  handleRest as OPTIONS,
  handleRest as PATCH,
  handleRest as POST,
  handleRest as PUT,
} from "@/api/http";
