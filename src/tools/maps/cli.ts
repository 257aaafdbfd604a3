import { check } from './check';
import { runCommands } from '../command-line';
import { inspect } from './inspect';
import { play } from './play';
import { project } from './project';

process.exitCode = await runCommands('npm run maps --', { check, inspect, play, project }, process.argv.slice(2));
