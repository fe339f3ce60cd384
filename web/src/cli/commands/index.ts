/** Every subcommand, in the order of the help. */
import type { Command } from '../command';
import { compare } from './compare';
import { evaluate } from './eval';
import { genus } from './genus';
import { graph } from './graph';
import { mark } from './mark';
import { moves } from './moves';
import { nimProduct } from './nim-product';
import { period } from './period';
import { serve } from './serve';
import { values } from './values';

export const COMMANDS: Command[] = [
  values,
  period,
  evaluate,
  moves,
  compare,
  genus,
  nimProduct,
  graph,
  mark,
  serve,
];
