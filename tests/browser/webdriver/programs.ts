import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** The programs that one browser needs, which are stopped together. */
export class Programs {
  private readonly children: ChildProcess[] = [];

  constructor(private readonly env: Record<string, string> = {}) {}

  start(program: string, args: string[]) {
    const child = spawn(program, args, { env: { ...process.env, ...this.env }, stdio: ['ignore', 'pipe', 'ignore'] });
    this.children.unshift(child);
    return child;
  }

  /** Starts a program, and gives the first line that it prints. */
  async greetingOf(program: string, args: string[]): Promise<string> {
    return (await once(createInterface(this.start(program, args).stdout), 'line'))[0];
  }

  /** Programs started after this open their windows where nobody sees them. */
  async hideWindows(xvfb: string) {
    this.env.DISPLAY = `:${await this.greetingOf(xvfb, ['-displayfd', '1', '-nolisten', 'tcp'])}`;
  }

  async stop() {
    for (const child of this.children) if (child.kill()) await once(child, 'exit');
  }
}
