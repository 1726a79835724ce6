/** Stands in for Excalidraw's font subsetter (see self-hosted-fonts.ts): an exported SVG embeds each font file that it uses whole. */
export function subsetToBase64(font: ArrayBuffer): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([font], { type: "font/woff2" }));
  });
}
