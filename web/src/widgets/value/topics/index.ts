/** A further quantity takes one file in this folder, and its place in this list. */
import { colon } from './colon';
import { genus } from './genus';
import { hottest } from './hottest';
import { operation } from './operation';
import { product } from './product';
import { reduced } from './reduced';
import type { Topic } from './topic';
import { weight } from './weight';

export const TOPICS: readonly Topic[] = [operation, hottest, reduced, weight, colon, product, genus];
