import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const USUAL_PLACES = [
  '/Applications/LibreOffice.app/Contents/MacOS/soffice',
  'C:\\Program Files\\LibreOffice\\program\\soffice.exe',
];

function onPath(...names) {
  return (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
}

/** The paths of LibreOffice and of `pdftotext`. If one is missing, the error says what to install. */
export function findOffice() {
  const soffice = [...onPath('soffice'), ...USUAL_PLACES].find(existsSync);
  const pdftotext = onPath('pdftotext', 'pdftotext.exe').find(existsSync);
  if (soffice && pdftotext) return { soffice, pdftotext };
  throw new Error(
    "The long tests open the Table's CSV and read its printed report, and need LibreOffice and pdftotext.\n" +
      '  On Debian: apt-get install libreoffice-calc poppler-utils',
  );
}
