// Code generated from the Go types by `go test ./wasm/internal/protocol -update`. DO NOT EDIT.

export interface AnalysisGraph {
  status: string;
  cause?: string;
  detail?: string;
  view?: KnowledgeView;
  asked?: KnowledgeQuery;
}

export interface AnalysisMethods {
  analyze: { params: AnalyzingParams; result: AnalyzingResult | null };
  keep: { params: AnalyzingPart; result: boolean };
}

export interface AnalysisPrevious {
  name: string;
  content: string;
  skipped: string[] | null;
}

export interface AnalyzingNode {
  id: string;
  label: string;
}

export interface AnalyzingParams {
  channel: number;
  order?: AnalyzingStretch[];
  previous?: AnalysisPrevious;
  graph?: AnalysisGraph;
  board: string;
  file: string;
  now: string;
  rules?: Record<string, string>;
  savesSnapshot: boolean;
}

export interface AnalyzingPart {
  channel: number;
  first: boolean;
}

export interface AnalyzingResult {
  report: ReportAnalysis | null;
  markdown: string;
  graphQuery: KnowledgeQuery | null;
  nodes: Record<string, AnalyzingNode[] | null> | null;
  snapshot?: string;
}

export interface AnalyzingStretch {
  from: number;
  count: number;
  id?: string;
}

export interface CheckFinding {
  rule: string;
  title: string;
  severity: string;
  elements: string[] | null;
  message: string;
  path?: string[];
  fixes?: FixOffer[];
  waiver?: string;
}

export interface DiffChange {
  id: string;
  type: string;
  label: string;
  from?: string;
  to?: string;
  message: string;
}

export interface DiffChanges {
  added: DiffChange[] | null;
  removed: DiffChange[] | null;
  textChanged: DiffChange[] | null;
  moved: DiffChange[] | null;
  rewired: DiffChange[] | null;
  relabelled: DiffChange[] | null;
  performerChanged: DiffChange[] | null;
  typeChanged: DiffChange[] | null;
}

export interface DocumentBlock {
  kind: string;
  level?: number;
  number?: string;
  text?: string;
  rows?: string[][];
  page?: number;
  section?: string;
}

export interface DocumentDocument {
  name: string;
  format: string;
  blocks?: DocumentBlock[];
  sheets?: DocumentSheet[];
  notes?: string[];
}

export interface DocumentSheet {
  name: string;
  columns: string[] | null;
  headerRow: number;
  unsure?: boolean;
  steps?: boolean;
}

export interface EditMethods {
  act: { params: EditingActParams; result: FixResult };
  compare: { params: EditingCompareParams; result: DiffChanges };
  open: { params: EditingOpenParams; result: string };
  stamp: { params: EditingStampParams; result: SceneDelta };
}

export interface EditingActParams {
  elements: unknown[] | null;
  actions: FixAction[] | null;
  now: string;
}

export interface EditingCompareParams {
  before: unknown[] | null;
  after: unknown[] | null;
}

export interface EditingOpenParams {
  name: string;
}

export interface EditingStampParams {
  elements: unknown[] | null;
  marks: KnowledgeMark[] | null;
}

export interface ExportingFile {
  name: string;
  mediaType: string;
  text: string;
  sheets?: GridSheet[];
}

export interface ExportingParams {
  format: string;
  name: string;
  elements: unknown[] | null;
  now: string;
  rules?: Record<string, string>;
  records?: SourceRecord[];
  graph?: AnalysisGraph;
  reviews?: string[];
}

export interface FixAction {
  kind: string;
  elements: string[] | null;
  target?: string;
  text?: string;
  at?: FixPlace;
  part?: ProcessProcess;
}

export interface FixOffer {
  action: FixAction;
  label: string;
  asksTarget?: string[];
  asksText?: string;
  sure?: boolean;
}

export interface FixPlace {
  x: number;
  y: number;
}

export interface FixResult {
  delta: SceneDelta;
  added: string[] | null;
}

export interface GridColumn {
  heading: string;
  width: number;
  kind?: string;
}

export interface GridSheet {
  name: string;
  title: string;
  note: string;
  columns: GridColumn[] | null;
  rows: string[][] | null;
  frozen: number;
}

export interface HandoverDocument {
  content: DocumentDocument;
  unread: MessageError[] | null;
}

export interface ImportMethods {
  continueReview: { params: ReviewingNextParams; result: ReviewTurn };
  export: { params: ExportingParams; result: ExportingFile };
  findReview: { params: ReviewingFindParams; result: string };
  graphQuery: { params: ReviewingBoard; result: KnowledgeQuery | null };
  import: { params: ImportingParams; result: ImporterResult };
  makeStep: { params: ImportingStepParams; result: ImportingStepResult };
  pull: { params: ImportingPullParams; result: ImportingPullResult };
  readDocument: { params: ReviewingReadParams; result: DocumentDocument };
  startReview: { params: ReviewingStartParams; result: ReviewTurn };
  tidy: { params: ImportingTidyParams; result: SceneDelta };
  wordReport: { params: ReportImport; result: string };
}

export interface ImporterResult {
  board: string;
  elements: unknown[] | null;
  changed?: unknown[];
  update?: SceneDelta;
  source?: SourceRecord;
  report: ReportImport | null;
  markdown: string;
}

export interface ImportingParams {
  name: string;
  board: string;
  occupied?: SceneBox;
  now: string;
  reused?: boolean;
  append?: boolean;
  takeNew?: string[];
  workbook?: HandoverDocument;
  elements?: unknown[];
  earlier?: SourceRecord[];
}

export interface ImportingPullParams {
  view: KnowledgeView;
  process: string;
  now: string;
}

export interface ImportingPullResult {
  name: string;
  scene: string;
  notes?: string[];
}

export interface ImportingStepParams {
  elements: unknown[] | null;
  record: SourceRecord;
  sentence: number;
  now: string;
}

export interface ImportingStepResult {
  delta: SceneDelta;
  element: string;
}

export interface ImportingTidyParams {
  elements: unknown[] | null;
  now: string;
}

export interface KnowledgeLink {
  type: string;
  from: KnowledgeRef;
  to: KnowledgeRef;
  properties?: Record<string, unknown>;
}

export interface KnowledgeMark {
  element: string;
  nodeId: string;
  base: SceneBase;
}

export interface KnowledgeNode {
  label: string;
  id: string;
  properties: Record<string, unknown> | null;
}

export interface KnowledgeQuery {
  ids?: string[];
  processes?: string[];
  directory?: boolean;
}

export interface KnowledgeRef {
  label: string;
  id: string;
}

export interface KnowledgeView {
  nodes: KnowledgeNode[] | null;
  links: KnowledgeLink[] | null;
}

export interface MessageError {
  Key: string;
  Args: Record<string, unknown> | null;
}

export interface ModelConfidence {
  dimensions: Record<string, ModelScore> | null;
  overall: number;
  weakest: string;
  history: number[] | null;
}

export interface ModelEvidence {
  kind: string;
  where: string;
  element?: string;
  quote?: string;
}

export interface ModelFile {
  path: string;
  content: string;
}

export interface ModelScore {
  score: number;
  factors: Record<string, ModelShare> | null;
}

export interface ModelSearch {
  query: string;
  body?: string;
  failure?: string;
}

export interface ModelShare {
  count: number;
  of: number;
}

export interface ProcessLink {
  id: string;
  kind: string;
  from: string;
  to: string;
  label?: string;
}

export interface ProcessNode {
  id: string;
  kind: string;
  label?: string;
  automated?: boolean;
  attributes?: string[];
  confidence?: string;
  reason?: string;
  source?: ProcessSource;
  graphId?: string;
  synced?: boolean;
}

export interface ProcessProcess {
  title?: string;
  language?: string;
  nodes: ProcessNode[] | null;
  links: ProcessLink[] | null;
}

export interface ProcessSource {
  document: string;
  page?: number;
  section?: string;
  clause?: string;
  quote?: string;
}

export interface ReportAnalysis {
  board: string;
  file: string;
  date: string;
  previousSnapshot: string;
  savesSnapshot: boolean;
  notices: string[] | null;
  model?: ReportModel;
  statistics: ReportStatistics;
  findings: CheckFinding[] | null;
  waived: CheckFinding[] | null;
  changes: DiffChanges | null;
  graph: ReportGraph;
  recommendations: ReportRecommendation[] | null;
}

export interface ReportConfidenceCounts {
  high: number;
  medium: number;
  low: number;
}

export interface ReportConflict {
  id: string;
  element: string;
  message: string;
  board: string;
  document: string;
  takenNew: boolean;
}

export interface ReportCounts {
  steps: number;
  automated: number;
  decisions: number;
  documents: number;
  roles: number;
  rules: number;
  annotations: number;
  events: number;
  gateways: number;
}

export interface ReportDoubt {
  id: string;
  label: string;
  reason: string;
  source: ProcessSource;
}

export interface ReportFlow {
  id: string;
  from: string;
  to: string;
  label: string;
}

export interface ReportGraph {
  status: string;
  cause?: string;
  detail?: string;
  message: string;
  checked: number;
  rows: ReportGraphRow[] | null;
}

export interface ReportGraphRow {
  nodeId: string;
  element: string;
  board: string;
  graph: string;
  status: string;
}

export interface ReportImport {
  source: string;
  board: string;
  language: string;
  counts: ReportCounts;
  confidence: ReportConfidenceCounts;
  lowConfidence: ReportDoubt[] | null;
  orphanedDocuments: ReportDoubt[] | null;
  unread: string[] | null;
  notImported: ProcessSource[] | null;
  update?: ReportUpdate;
  unusedSentences: number;
  sheets?: ReportSheet[];
}

export interface ReportModel {
  steps: ReportStep[] | null;
  decisions: ReportNode[] | null;
  roles: ReportNode[] | null;
  documents: ReportNode[] | null;
  events: ReportNode[] | null;
  gateways: ReportNode[] | null;
  rules: ReportNode[] | null;
  flows: ReportFlow[] | null;
}

export interface ReportNode {
  id: string;
  label: string;
  confidence?: string;
  inferred?: boolean;
  attributes?: string[];
  source?: ProcessSource;
}

export interface ReportRecommendation {
  rule: string;
  count: number;
  message: string;
}

export interface ReportRevision {
  element: string;
  message: string;
}

export interface ReportSheet {
  id: string;
  name: string;
  columns: string[] | null;
  joined: boolean;
  added: number;
  steps: boolean;
}

export interface ReportStatistics {
  steps: number;
  automated: number;
  decisions: number;
  documents: number;
  roles: number;
  rules: number;
  annotations: number;
  events: number;
  gateways: number;
  arrows: number;
  danglingArrows: number;
  total: number;
  confidence: ReportConfidenceCounts;
  synced: number;
  notSynced: number;
}

export interface ReportStep {
  id: string;
  label: string;
  confidence?: string;
  inferred?: boolean;
  attributes?: string[];
  source?: ProcessSource;
  performers: string[] | null;
  automated: boolean;
  reads?: string[];
  produces?: string[];
  modifies?: string[];
}

export interface ReportUpdate {
  previous: string;
  added: ReportRevision[] | null;
  changed: ReportRevision[] | null;
  gone: ReportRevision[] | null;
  conflicts: ReportConflict[] | null;
  renumbered: number;
  blind: boolean;
}

export interface ReviewAnswer {
  prompt: string;
  replies: ReviewReply[] | null;
  automatic?: boolean;
  references?: DocumentDocument[];
  searches?: ModelSearch[];
}

export interface ReviewOpening {
  topic: string;
  depth?: string;
  taken?: string[];
}

export interface ReviewOption {
  id: string;
  label: string;
  detail?: string;
  recommended?: boolean;
  asksText?: string;
  targets?: ReviewTarget[];
  edits?: boolean;
}

export interface ReviewProgress {
  topic: string;
  phase: string;
  round: number;
  confidence: ModelConfidence;
}

export interface ReviewProject {
  files: ModelFile[] | null;
  skipped?: number;
}

export interface ReviewPrompt {
  id: string;
  kind: string;
  title: string;
  sections: ReviewSection[] | null;
  questions: ReviewQuestion[] | null;
}

export interface ReviewQuestion {
  id: string;
  text: string;
  why?: string;
  evidence?: ModelEvidence[];
  elements?: string[];
  options: ReviewOption[] | null;
  min: number;
  max: number;
}

export interface ReviewReply {
  question: string;
  options: string[] | null;
  text?: string;
  target?: string;
}

export interface ReviewSection {
  heading: string;
  lines: string[] | null;
}

export interface ReviewSummary {
  id: string;
  topic: string;
  board: string;
  phase: string;
  round: number;
  done: boolean;
  updated: string;
}

export interface ReviewTarget {
  id: string;
  label: string;
}

export interface ReviewTurn {
  id: string;
  state: string;
  files: ModelFile[] | null;
  edit?: SceneDelta;
  progress: ReviewProgress;
  prompt: ReviewPrompt;
}

export interface ReviewingBoard {
  name: string;
  elements: unknown[] | null;
}

export interface ReviewingFindParams {
  reviews: ReviewSummary[] | null;
  topic: string;
  board: string;
}

export interface ReviewingFolder {
  path: string;
  baseline: AnalysisPrevious;
  others: ReviewingStoredBoard[] | null;
}

export interface ReviewingNextParams {
  world: ReviewingWorld;
  state: string;
  answer?: ReviewAnswer;
}

export interface ReviewingReadParams {
  name: string;
}

export interface ReviewingStartParams {
  world: ReviewingWorld;
  opening: ReviewOpening;
  project?: ReviewProject;
}

export interface ReviewingStoredBoard {
  name: string;
  content: string;
}

export interface ReviewingWorld {
  now: string;
  board: ReviewingBoard;
  rules?: Record<string, string>;
  records: SourceRecord[] | null;
  graph: AnalysisGraph;
  canSearch: boolean;
  folder?: ReviewingFolder;
}

export interface RpcFailure {
  code: string;
  message: string;
}

export interface RpcProgress {
  stage: string;
  done: number;
  total: number;
}

export interface RpcReply {
  id: number;
  progress?: RpcProgress;
  result?: unknown;
  error?: RpcFailure;
  crashed?: boolean;
}

export interface SceneBase {
  id: string;
  element: string;
  name: string;
  alias?: boolean;
  type: string;
  process?: string;
  steps?: string[];
  order?: number;
  flow?: string;
  links?: SceneBaseLink[];
  attributes?: string[];
  borrowed?: string;
  unpruned?: string[];
}

export interface SceneBaseLink {
  type: string;
  id: string;
  label?: string;
  flow?: string;
}

export interface SceneBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface SceneDelta {
  changed: unknown[] | null;
  order?: string[];
}

export interface SourceRecord {
  version: number;
  id: string;
  document: string;
  section?: string;
  replaces?: string[];
  blocks: DocumentBlock[] | null;
  sentences: SourceSentence[] | null;
  processes: ProcessProcess[] | null;
}

export interface SourceSentence {
  block: number;
  source: ProcessSource;
  elements?: string[];
  duty?: boolean;
}

export interface WorkbookMethods {
  read: { params: WorkbooksParams; result: HandoverDocument };
  write: { params: GridSheet[] | null; result: string | null };
}

export interface WorkbooksParams {
  name: string;
  asProcess: boolean;
}
