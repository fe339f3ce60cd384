import type { Values } from './common';

export interface Period {
  status: 'proved' | 'observed' | 'none';
  kind?: 'periodic' | 'arithmetic' | 'sapp';
  preperiod?: number;
  period?: number;
  saltus?: number;
}

export interface HeapCalls {
  values: { args: { rule: string; count: number; from?: number }; result: Values };
  period: { args: { rule: string; maxHeap?: number }; result: Period };
  classify: { args: { text: string }; result: Period };
}
