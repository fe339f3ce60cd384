export interface Vertex {
  name: string;
  value?: number;
  outcome: 'P' | 'N' | 'D';
}

export interface GraphCalls {
  graph: { args: { text: string }; result: { vertices: Vertex[] } };
}
