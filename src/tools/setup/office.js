import { firstThere, onPath } from './programs.js';

const USUAL_PLACES = [
  '/Applications/LibreOffice.app/Contents/MacOS/soffice',
  'C:\\Program Files\\LibreOffice\\program\\soffice.exe',
];

/** The paths of LibreOffice and of `pdftotext`. If one is missing, the error says what to install. */
export function findOffice() {
  const soffice = firstThere([...onPath('soffice'), ...USUAL_PLACES]);
  const pdftotext = firstThere(onPath('pdftotext', 'pdftotext.exe'));
  if (soffice && pdftotext) return { soffice, pdftotext };
  throw new Error(
    "The long tests open the Table's CSV and read its printed report, and need LibreOffice and pdftotext.\n" +
      '  On Debian: apt-get install libreoffice-calc poppler-utils',
  );
}
