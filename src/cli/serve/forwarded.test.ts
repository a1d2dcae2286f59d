import fc from "fast-check";
import { expect, test } from "vitest";
import { ADDRESS_HEADER } from "@/api/bridge";
import { settleForwarded } from "./forwarded";

const SOCKET = { remoteAddress: "::ffff:127.0.0.9", localAddress: "::1", localPort: 3000 };

function settled(sent, trustsProxy = true) {
  const headers = { host: "inner:3000", ...sent };
  settleForwarded(Object({ headers, socket: SOCKET }), trustsProxy);
  const origin = `${headers["x-forwarded-proto"]}://${headers["x-forwarded-host"]}`;
  return { origin, address: headers[ADDRESS_HEADER] };
}

test.each([
  [undefined, undefined, "http://inner:3000"],
  ["https, http", "a.test, a.test", "https://a.test"],
  ["http,https", "a.test:8080,inner", "http://a.test:8080"],
  [" HTTPS ", " A.Test:443 ", "https://a.test"],
  ["https", "[2001:DB8::1]:8443", "https://[2001:db8::1]:8443"],
  ["", "", "http://inner:3000"],
  ["not-https", "a b", "http://inner:3000"],
  ["https", "a.test:99999", "https://inner:3000"],
  ["https", "me@a.test/path", "https://inner:3000"],
  ["https", "a.test;script-src", "https://inner:3000"],
])("the scheme %j and the host %j make %s", (scheme, host, origin) => {
  expect(settled({ "x-forwarded-proto": scheme, "x-forwarded-host": host }).origin).toBe(origin);
});

test.each([undefined, "", "[", "a b"])(
  "for the Host %j, the server's address stands in",
  (host) => {
    expect(settled({ host }).origin).toBe("http://[::1]:3000");
  },
);

test.each([
  ["192.0.2.1", "192.0.2.1"],
  ["198.51.100.7,  192.0.2.1", "192.0.2.1"],
  ["192.0.2.1:50123", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["[::FFFF:C000:201]:443", "192.0.2.1"],
  ["2001:db8:0:1:a:b:c:d", "2001:db8:0:1::/64"],
  ["[2001:0DB8:0:1::2]:50123", "2001:db8:0:1::/64"],
  ["2001:db8::1:0:0:0:3", "2001:db8:0:1::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
  [undefined, "127.0.0.9"],
  ["192.0.2.1,", "127.0.0.9"],
  ["192.0.2.1, unknown", "127.0.0.9"],
  ["192.0.2.256", "127.0.0.9"],
])("a caller forwarded as %j counts as %s", (list, address) => {
  expect(settled({ "x-forwarded-for": list }).address).toBe(address);
});

test("unless the proxy is trusted, no header can choose the address", () => {
  const sent = { "x-forwarded-for": "192.0.2.1", [ADDRESS_HEADER]: "192.0.2.1" };
  expect(settled(sent, false).address).toBe("127.0.0.9");
});

test("any headers give an origin and an address", () => {
  const text = fc.oneof(fc.string(), fc.ipV6(), fc.ipV4Extended(), fc.webAuthority());
  const names = ["host", "x-forwarded-host", "x-forwarded-proto", "x-forwarded-for"];
  const anyHeaders = fc.dictionary(fc.constantFrom(...names), text);
  fc.assert(
    fc.property(anyHeaders, (headers) => {
      const { origin, address } = settled(headers);
      expect(new URL(origin).origin).toBe(origin);
      expect(address).toMatch(/^(\d+\.){3}\d+$|^([\da-f]+:){4}:\/64$/);
    }),
  );
});
