/** A sheet as a SCORM 1.2 zip, which carries its own copy of the widgets and the engine. */
import { strToU8, zipSync } from 'fflate';
import { currentLanguage } from '../../text/language';
import { say } from '../../text/say';
import { unstartedWords } from '../snippets';
import { packSheet, sheetFile, type Sheet } from './sheet';

/** XML 1.0 has no way to write a control character or a lone surrogate. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Surrogate}\ufffe\uffff]/gu, ' ')
    .replace(/[^\w .,:;!?()-]/gu, (sign) => `&#${sign.codePointAt(0) ?? 32};`);
}

const STYLE =
  'body { max-width: 56em; margin: 0 auto; padding: 0.5em; font-family: system-ui, sans-serif; }\n';

const page = (title: string, sheet: string): string => `<!doctype html>
<html lang="${currentLanguage()}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title}</title>
    <link rel="stylesheet" href="style.css" />
    <script src="grundy.js" defer></script>
  </head>
  <body>
    <main><grundy-homework mode="scorm" readonly sheet="${sheet}">${escaped(unstartedWords())}</grundy-homework></main>
  </body>
</html>
`;

const manifest = (
  identifier: string,
  title: string,
  files: string[],
): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="homework" identifierref="sheet" isvisible="true">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="sheet" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((name) => `      <file href="${name}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;

/** `script` is the text of grundy.js, after its catalogues. A sheet with no language gets the teacher's. */
export function scormPackage(sheet: Sheet, script: string): Uint8Array<ArrayBuffer> {
  const title = escaped(sheet.title?.trim() ? sheet.title.trim() : say('Homework'));
  const files = {
    'index.html': page(title, packSheet(sheet)),
    'style.css': STYLE,
    'grundy.js': script,
    'sheet.json': sheetFile(sheet),
  };
  const identifier = `grundy-${sheet.id.replace(/[^\w-]/g, '_').slice(0, 80)}`;
  const all = { 'imsmanifest.xml': manifest(identifier, title, Object.keys(files)), ...files };
  return new Uint8Array(
    zipSync(Object.fromEntries(Object.entries(all).map(([name, text]) => [name, strToU8(text)]))),
  );
}
