/** The little of yazl that we use. It comes with no types. */
declare module "yazl" {
  export class ZipFile {
    outputStream: NodeJS.ReadableStream;
    addBuffer(content: Buffer, path: string): void;
    addReadStream(content: NodeJS.ReadableStream, path: string, options: { mtime: Date }): void;
    end(): void;
  }
}
