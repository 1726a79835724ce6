import { hashElementsVersion } from "@excalidraw/excalidraw";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { explain } from "../api";
import type { Board } from "../boards/BoardContext";
import { currentMessages } from "../i18n";
import { applyDelta } from "../panel/applyDelta";
import { timestamp } from "../worker/clock";
import { importWorker } from "../worker/modules";
import type { DocumentDocument, ReviewAnswer, ReviewingWorld, ReviewReply, ReviewSummary, ReviewTurn } from "../worker/protocol";
import { reviewProxy } from "./api";
import { leftOpen, listReviews, rememberOpen, summaryOf, type Earlier } from "./earlier";
import { ReviewKeeper, type Keeping } from "./ReviewKeeper";
import { Surroundings } from "./Surroundings";

/** What the analyst has entered and not yet sent. It outlives a look at another tab. */
interface Entered {
  replies: Record<string, ReviewReply>;
  references: DocumentDocument[];
}

export interface SessionState {
  earlier?: Earlier;
  turn?: ReviewTurn;
  keeping?: Keeping;
  folder?: string;
  entered: Entered;
  /** Counts the turns that the analyst asked for, unlike those that follow the board. */
  step: number;
  busy: boolean;
  /** The turn shown was reached in another tab or the terminal. */
  overtaken?: boolean;
  failure?: unknown;
}

type Ask = (world: (generation: number) => ReviewingWorld, lang: string) => Promise<ReviewTurn>;

const NOTHING: Entered = { replies: {}, references: [] };
/** How often a turn is worked out again because the analyst drew meanwhile. */
const ATTEMPTS = 3;
const FOLLOW_DELAY_MS = 500;

/** The reviews of one opened board: the list, and the one in hand. Its steps run one at a time. */
export class ReviewSession {
  private readonly listeners = new Set<() => void>();
  private state: SessionState = { entered: NOTHING, step: 0, busy: false };
  private open?: { keeper: ReviewKeeper; surroundings: Surroundings };
  private queue = Promise.resolve();
  private seen?: string;
  private listedFor?: string | null;
  private timer?: number;

  /** `page` has whichever board is open now, which may no longer be this one. */
  constructor(
    private readonly editor: ExcalidrawImperativeAPI,
    private readonly page: { readonly current: Board },
  ) {}

  readonly getState = (): SessionState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    const unsubscribe = this.editor.onChange(() => this.followSoon());
    this.followSoon();
    return () => {
      this.listeners.delete(listener);
      unsubscribe();
    };
  };

  /** Lists the reviews, and goes back into the one that this board was left in. */
  arrive(): void {
    if (this.open) return;
    this.run(async () => {
      const left = (await this.list()).find(({ id, done }) => !done && id === leftOpen(this.page.current.name));
      if (left && !this.open) await this.load(left);
    });
  }

  /** Starts a review, or resumes the unfinished one of this topic. */
  start(topic: string): void {
    this.run(async () => {
      const { name } = this.page.current;
      const [reviews, surroundings] = await Promise.all([this.list(), Surroundings.read(name)]);
      const id = await importWorker.call("findReview", () => ({ reviews, topic, board: name ?? "" }), { lang: currentMessages().lang });
      const unfinished = reviews.find((review) => review.id === id);
      if (unfinished) return this.load(unfinished, surroundings);
      const opening = { topic, taken: reviews.map((review) => review.id) };
      const turn = await this.work(surroundings, (world, lang) =>
        importWorker.call("startReview", (generation) => ({ world: world(generation), opening, project: surroundings.project }), { lang }),
      );
      if (!turn) return;
      this.hold(this.keeperOf(summaryOf(turn, name ?? ""), { state: "", version: "", folder: "" }), surroundings);
      await this.show(turn, "answered");
    });
  }

  resume(review: ReviewSummary): void {
    this.run(() => this.load(review));
  }

  leave(): void {
    this.run(async () => {
      rememberOpen(this.page.current.name);
      this.open = undefined;
      await this.list();
      this.update({ turn: undefined, step: this.state.step + 1 });
    });
  }

  enter(change: Partial<Entered>): void {
    this.update({ entered: { ...this.state.entered, ...change } });
  }

  /** `queries` are sent to the search service first, and its replies go with the answer. */
  answer(answer: ReviewAnswer, queries: string[]): void {
    if (this.state.busy) return;
    this.run(async () => {
      // The board may have taken the question away while the answer waited its turn.
      if (this.state.turn?.prompt.id !== answer.prompt) return;
      const searches = await Promise.all(queries.map((query) => reviewProxy.search(query).catch((error: unknown) => ({ query, failure: explain(error) }))));
      await this.advance("answered", { ...answer, searches });
    });
  }

  retry(): void {
    void this.open?.keeper.flush();
  }

  /** Settles a conflict: the answers given here become a review of their own, or give way to the stored ones. */
  settle(keep: "both" | "stored"): void {
    this.run(async () => {
      if (!this.open) return;
      const { keeper, surroundings } = this.open;
      const time = timestamp(new Date(), this.page.current.settings?.timezone).slice(11, 19).replaceAll(":", "");
      await (keep === "both" ? keeper.keepApart(`${keeper.copy.summary.id.replace(/-\d{6}$/, "")}-${time}`) : keeper.discard());
      await this.load(keeper.copy.summary, surroundings);
    });
  }

  /** Has the list follow the board's name, and the prompt the board, its name and the language, once they have come to rest. */
  followSoon(): void {
    if (!this.open && this.state.earlier && this.listedFor !== this.page.current.name) {
      this.listedFor = this.page.current.name;
      this.enqueue(async () => void (await this.list()));
    }
    if (!this.open || this.signature() === this.seen) return;
    window.clearTimeout(this.timer);
    const follow = async () => {
      const live = this.state.turn?.progress.phase !== "done" && this.open?.keeper.status.kind !== "conflict";
      if (live && this.signature() !== this.seen) await this.advance("followed");
    };
    this.timer = window.setTimeout(() => this.enqueue(follow), FOLLOW_DELAY_MS);
  }

  private async list(): Promise<ReviewSummary[]> {
    this.listedFor = this.page.current.name;
    const earlier = await listReviews(this.page.current.settings?.boardsDir ?? "");
    this.update({ earlier });
    return earlier.reviews;
  }

  private async load(review: ReviewSummary, surroundings?: Surroundings): Promise<void> {
    const waiting = [...ReviewKeeper.unstored].find(({ copy }) => copy.summary.id === review.id);
    this.hold(waiting ?? this.keeperOf(review, await reviewProxy.read(review.id)), surroundings ?? (await Surroundings.read(this.page.current.name)));
    try {
      await this.advance("opened");
    } catch (error) {
      this.open = undefined;
      this.update({ turn: undefined });
      throw error;
    }
  }

  private keeperOf(summary: ReviewSummary, stored: { state: string; version: string; folder: string }): ReviewKeeper {
    return new ReviewKeeper({ ...stored, summary, files: [], answered: false, unconfirmed: [], boardsDir: this.page.current.settings?.boardsDir ?? "" });
  }

  private hold(keeper: ReviewKeeper, surroundings: Surroundings): void {
    this.open = { keeper, surroundings };
    keeper.onChange = () => {
      if (this.open?.keeper !== keeper) return;
      if (keeper.status.kind !== "conflict" || keeper.copy.answered) return this.update({ keeping: keeper.status, folder: keeper.copy.folder });
      // The review went on elsewhere, and nothing that was answered here is at stake.
      this.enqueue(async () => {
        if (this.open?.keeper !== keeper) return;
        await this.load(keeper.copy.summary, surroundings);
        this.update({ overtaken: true });
      });
    };
  }

  private async advance(cause: "opened" | "answered" | "followed", answer?: ReviewAnswer): Promise<void> {
    if (!this.open) return;
    const { state } = this.open.keeper.copy;
    const turn = await this.work(this.open.surroundings, (world, lang) =>
      importWorker.call("continueReview", (generation) => ({ world: world(generation), state, answer }), { lang }),
    );
    if (turn) await this.show(turn, cause);
  }

  /** Works a turn out and makes its edit, on the very board that it was worked out for. Gives nothing if that was left. */
  private async work(surroundings: Surroundings, ask: Ask): Promise<ReviewTurn | undefined> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const { api, name, settings, sceneElements } = this.page.current;
      if (api !== this.editor) return undefined;
      const { lang } = currentMessages();
      const signature = (this.seen = this.signature());
      const turn = await ask(await surroundings.world({ name, lang, settings, elements: sceneElements() }), lang);
      if (this.page.current.api !== this.editor) return undefined;
      if (!turn.edit) return turn;
      if (this.signature() !== signature) continue;
      applyDelta(this.editor, turn.edit);
      this.seen = this.signature();
      return turn;
    }
    throw new Error(currentMessages().t("page.action-outdated"));
  }

  private async show(turn: ReviewTurn, cause: "opened" | "answered" | "followed"): Promise<void> {
    if (!this.open) return;
    const { keeper } = this.open;
    const { name } = this.page.current;
    const summary = summaryOf(turn, name ?? "");
    if (cause !== "followed" || summary.board !== keeper.copy.summary.board) rememberOpen(name, turn.id);
    // Reading a finished review leaves its record as it was agreed.
    if (turn.state !== keeper.copy.state && !(summary.done && cause === "opened")) await keeper.keep(turn, summary, cause === "answered");
    this.update({
      turn,
      keeping: keeper.status,
      folder: keeper.copy.folder,
      entered: turn.prompt.id === this.state.turn?.prompt.id ? this.state.entered : NOTHING,
      step: this.state.step + (cause === "followed" ? 0 : 1),
      overtaken: false,
    });
    this.followSoon();
  }

  private signature(): string {
    return [hashElementsVersion(this.editor.getSceneElements()), this.page.current.name, currentMessages().lang].join("/");
  }

  /** Does what the analyst asked for, and shows that it is under way. */
  private run(step: () => Promise<void>): void {
    this.update({ busy: true, failure: undefined });
    this.enqueue(step);
    void this.queue.then(() => this.update({ busy: false }));
  }

  private enqueue(step: () => Promise<void>): void {
    this.queue = this.queue.then(step).catch((failure: unknown) => this.update({ failure }));
  }

  private update(change: Partial<SessionState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
