/** The files of a drop, also those inside its folders, and the hand-ins in them. */
import { LARGEST_UPLOAD, unreadable, type Received } from '../../state/homework/inbox';
import { fault } from '../../text/say';

export interface DroppedFile {
  /** With its folder, which is all that tells apart the files of a platform's download. */
  path: string;
  file: File;
}

async function filesOf(entry: FileSystemEntry): Promise<DroppedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: DroppedFile[] = [];
  // A folder is read a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files;
    files.push(...(await Promise.all(entries.map(filesOf))).flat());
  }
}

/** A folder that cannot be listed comes back as a file that cannot be read. */
export async function droppedFiles({ items }: DataTransfer): Promise<DroppedFile[]> {
  const found = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const itself = file ? [{ path: file.name, file }] : [];
    return entry?.isDirectory ? filesOf(entry).catch(() => itself) : itself;
  });
  return (await Promise.all(found)).flat();
}

export async function handInsOf({ path, file }: DroppedFile): Promise<Received[]> {
  if (file.size > LARGEST_UPLOAD) {
    return [
      unreadable(
        path,
        fault('upload-too-large', 'This is too large: the limit is {megabytes} MB.', {
          megabytes: LARGEST_UPLOAD / 1e6,
        }),
      ),
    ];
  }
  const { readUpload } = await import('../../state/homework/upload');
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes
    ? readUpload(path, new Uint8Array(bytes))
    : [unreadable(path, fault('upload-unreadable', 'The browser could not read this.'))];
}
