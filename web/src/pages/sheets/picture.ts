/** Has an image show the text of an SVG file. */
export function showing(svg: string) {
  return (image: HTMLImageElement) => {
    const url = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    image.src = url;
    return () => URL.revokeObjectURL(url);
  };
}
