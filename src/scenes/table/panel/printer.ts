// What printing the page gives, in the place of all else. It is made only when it is wanted, since it may be long.
import { element } from '../../../ui/html/parts';
import { expectSystemWindow } from './lock';
import './report.css';

let makePages: (() => HTMLElement) | undefined;
let paper: HTMLElement | undefined;

function layPaper(): void {
  paper?.remove();
  paper = makePages && document.body.appendChild(element('article', 'paper report', makePages()));
}

/** With nothing, it takes the paper away. Paper that is laid stays up to date, since a tablet goes on reading it. */
export function offerPaper(make?: () => HTMLElement): void {
  makePages = make;
  window.addEventListener('beforeprint', layPaper);
  if (paper) layPaper();
}

export function printPaper(): void {
  layPaper();
  expectSystemWindow();
  window.print();
}
