export interface Question {
  ask: string;
}

export interface Marking {
  verdict: 'correct' | 'incorrect' | 'unsimplified' | 'unreadable';
  feedback: string;
}

export interface HomeworkCalls {
  check: { args: { question: Question; answer: string }; result: Marking };
}
