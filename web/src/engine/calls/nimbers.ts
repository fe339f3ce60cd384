export interface NimberCalls {}
