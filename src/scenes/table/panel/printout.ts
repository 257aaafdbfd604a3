// One child's report or statement, as the therapist has ordered it so far.
import { t } from '../../../platform/language';
import {
  type Child,
  childOf,
  type CourseDay,
  type Mention,
  mentionsIn,
  type Period,
  plainOrder,
  reportOf,
  type ReportOrder,
  statementOf,
  typedIn,
} from '../../../rules/table';
import { paragraph } from '../../../ui/html/parts';
import type { TableScreen } from '../screen';
import { offerPaper } from './printer';
import { reportPages, statementPages } from './report';

export class Printout {
  kind: 'report' | 'statement' = 'report';
  order: ReportOrder;
  /** The texts that name another child, and that she has chosen to print all the same. */
  private readonly allowed = new Set<string>();

  constructor(
    private readonly screen: TableScreen,
    private readonly childId: string,
    readonly course: readonly CourseDay[],
    period: Period,
  ) {
    this.order = plainOrder(period);
  }

  get child(): Child {
    return childOf(this.screen.group, this.childId);
  }

  /** Why there is nothing to print, if there is not. */
  get refusal(): string | null {
    const { course, child, order } = this;
    const { from, until } = order.period;
    if (from && until && from > until) return t('table.refusal.badTime');
    const { days } = this.kind === 'report' ? reportOf(course, child, order) : statementOf(course, child, order.period);
    return days.length === 0 ? t(`report.nothingFor.${this.kind}`) : null;
  }

  get mentions(): Mention[] {
    const { course, child, order } = this;
    return this.kind === 'report'
      ? mentionsIn(typedIn(reportOf(course, child, order)), this.screen.group, child, this.screen.table.groups)
      : [];
  }

  get mustAsk(): boolean {
    return this.mentions.some(({ text }) => !this.allowed.has(text));
  }

  allowMentions(): void {
    for (const { text } of this.mentions) this.allowed.add(text);
  }

  offer(): void {
    offerPaper(() => this.pages());
  }

  /** The browser's own command asks nothing, so a page that says why stands in for what must not be printed. */
  private pages(): HTMLElement {
    const { course, child, order, screen } = this;
    const hindrance = this.refusal ?? (this.mustAsk && t('report.withheld'));
    if (hindrance) return paragraph(hindrance);
    return this.kind === 'report'
      ? reportPages(reportOf(course, child, order), screen.table.desk)
      : statementPages(statementOf(course, child, order.period), screen.table.desk);
  }
}
