/** Gives the answer to a question about something, and calls `find` only the first time. The question is plain data. */
type Remembered<Answer> = (about: object, question: unknown, find: () => Answer) => Answer;

/** Answers are kept for as long as what they are about. */
export function remembering<Answer>(): Remembered<Answer> {
  const known = new WeakMap<object, Map<string, Answer>>();
  return (about, question, find) => {
    const answers = known.get(about) ?? new Map<string, Answer>();
    known.set(about, answers);
    const key = JSON.stringify(question);
    const answer = answers.get(key) ?? find();
    answers.set(key, answer);
    return answer;
  };
}
