// The package has no types for its entry point. These cover what the judges and the benchmarks read.
declare module "bpmn-moddle" {
  export interface BpmnElement {
    $type: string;
    id: string;
    name?: string;
    text?: string;
    sourceRef?: BpmnElement;
    targetRef?: BpmnElement;
    flowNodeRef?: BpmnElement[];
    bpmnElement?: BpmnElement;
    documentation?: { text: string }[];
  }

  export class BpmnModdle {
    fromXML(xml: string): Promise<{ rootElement: BpmnElement; warnings: { message: string }[]; elementsById: Record<string, BpmnElement> }>;
  }
}
