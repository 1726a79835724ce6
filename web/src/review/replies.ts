import type { ReviewOption, ReviewPrompt, ReviewQuestion, ReviewReply } from "../worker/protocol";

/** Prompts whose answers are recorded as the analyst's own judgement, so none is chosen for them. */
const JUDGED = new Set(["question", "pressure", "challenge", "gate"]);

export function firstReply(prompt: ReviewPrompt, question: ReviewQuestion): ReviewReply {
  const preset = JUDGED.has(prompt.kind) ? [] : (question.options ?? []).filter(({ recommended }) => recommended);
  return { question: question.id, options: preset.slice(0, question.max).map(({ id }) => id) };
}

export const chosenOptions = (question: ReviewQuestion, reply: ReviewReply): ReviewOption[] =>
  (question.options ?? []).filter(({ id }) => reply.options?.includes(id));

/** Leaves out what was entered for options that are not chosen in the end. */
export function finalReply(question: ReviewQuestion, reply: ReviewReply): ReviewReply {
  const chosen = chosenOptions(question, reply);
  return {
    question: question.id,
    options: chosen.map(({ id }) => id),
    text: chosen.some(({ asksText }) => asksText) ? reply.text?.trim() : undefined,
    target: chosen.some(({ targets }) => targets?.some(({ id }) => id === reply.target)) ? reply.target : undefined,
  };
}

/** What a reply still needs. */
export function lackOf(question: ReviewQuestion, reply: ReviewReply): "option" | "text" | "target" | undefined {
  const chosen = chosenOptions(question, reply);
  const { text, target } = finalReply(question, reply);
  if (chosen.length < question.min) return "option";
  if (!text && chosen.some(({ asksText }) => asksText)) return "text";
  if (!target && chosen.some(({ targets }) => targets?.length)) return "target";
  return undefined;
}
