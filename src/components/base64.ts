export function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(/;base64,(.*)/.exec(String(reader.result))?.[1] ?? "");
    reader.onerror = () =>
      reject(new Error(`${file.name} can't be read. If it has changed, choose it again.`));
    reader.readAsDataURL(file);
  });
}
