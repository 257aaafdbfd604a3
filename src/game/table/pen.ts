import type { Stamp } from '../../rules/table';
import { randomId } from '../../save/ids';

/** Forty bits or so, which is plenty among one group's writers. Every version holds some of them. */
const WRITER_LETTERS = 9;

function newWriter(): string {
  return randomId().slice(-WRITER_LETTERS);
}

/** Stamps this page's changes. A later stamp of one writer must have been made with the earlier ones in sight. */
export class Pen {
  private writer = newWriter();
  private count = 0;

  next(): Stamp {
    return { writer: this.writer, count: ++this.count };
  }

  /** For when the store has brought other records, which may lack what this writer wrote. */
  renew(): void {
    this.writer = newWriter();
    this.count = 0;
  }
}
