/** Hands a file to the user. */
export function download(name: string, type: string, content: BlobPart): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([content], { type }));
  anchor.download = name;
  anchor.click();
  // Safari reads the blob some time after the click.
  setTimeout(() => {
    URL.revokeObjectURL(anchor.href);
  }, 60_000);
}
