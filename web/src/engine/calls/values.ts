export interface ValueCalls {}
