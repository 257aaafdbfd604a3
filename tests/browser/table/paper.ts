import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { findOffice } from '../../../src/tools/setup/office.js';

/** What the browser's own command to print would be given now. */
export async function paperOf(page: Page) {
  await page.evaluate(() => window.dispatchEvent(new Event('beforeprint')));
  return page.locator('.report');
}

/** The words on each page of the PDF that the browser prints. */
export async function printedPages(page: Page, format: 'A4' | 'Letter' = 'A4') {
  const input = await page.pdf({ format });
  const text = execFileSync(findOffice().pdftotext, ['-layout', '-', '-'], { input, encoding: 'utf8' });
  return text
    .split('\f')
    .slice(0, -1)
    .map((words) => words.replace(/\s+/g, ' '));
}
