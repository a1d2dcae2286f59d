import { expect, test, vi } from "vitest";
import { fileResponse } from "./file";

const request = (method) => new Request("http://site/", { method });
const zip = (open) => ({ fileName: "cup.zip", mediaType: "application/zip", open });

test("a stream is sent as it is, as a file to save", async () => {
  const open = () => new Blob([Uint8Array.of(80, 75, 255)]).stream();
  const response = fileResponse(zip(open), request("GET"));
  expect(Object.fromEntries(response.headers)).toEqual({
    "content-type": "application/zip",
    "content-disposition": 'attachment; filename="cup.zip"',
  });
  expect([...new Uint8Array(await response.arrayBuffer())]).toEqual([80, 75, 255]);
});

test("HEAD opens no stream, which nobody would read", () => {
  const open = vi.fn();
  expect(fileResponse(zip(open), request("HEAD")).body).toBeNull();
  expect(open).not.toHaveBeenCalled();
});

test("a file's name can't leave its header", () => {
  const file = { fileName: 'a"\r\n/я.csv', mediaType: "text/csv", text: "" };
  const { headers } = fileResponse(file, request("GET"));
  expect(headers.get("content-disposition")).toBe('attachment; filename="a_____.csv"');
});
