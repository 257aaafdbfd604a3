import { t } from '../../platform/language';
import { describeProblems, type Problem } from '../../tiled/problem';

let panel: HTMLDialogElement | undefined;

/** Lists a map's problems over the game, which goes on. Warnings alone stay folded until they are asked for. */
export function showProblems(problems: readonly Problem[]): void {
  panel?.remove();
  panel = undefined;
  if (problems.length === 0) return;
  const errors = problems.filter(({ severity }) => severity === 'error').length;

  const details = Object.assign(document.createElement('details'), { open: errors > 0 });
  const summary = details.appendChild(document.createElement('summary'));
  summary.textContent =
    errors > 0 ? t('editor.errors', { count: errors }) : t('editor.warnings', { count: problems.length });
  // With the focus, it would take the keys from the knight.
  summary.addEventListener('mousedown', (event) => event.preventDefault());
  const list = details.appendChild(document.createElement('ul'));
  for (const line of describeProblems(problems)) list.appendChild(document.createElement('li')).textContent = line;

  panel = Object.assign(document.createElement('dialog'), { id: 'problems', open: true });
  panel.classList.toggle('errors', errors > 0);
  panel.setAttribute('role', errors > 0 ? 'alert' : 'status');
  panel.append(details);
  document.body.append(panel);
}
