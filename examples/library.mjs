// Reviews the current branch against main. Needs ANTHROPIC_API_KEY. Run: node library.mjs
import { ReviewError, runFullReview } from 'ai-review-action';

try {
  const report = await runFullReview({
    baseBranch: 'main',
    maxCost: 2,
    onProgress: ({ stage, done, total }) => console.error(`${stage} ${done}/${total}`),
  });
  console.log(report.headline);
  for (const { file, line, severity, title } of report.issues) console.log(`${file}:${line} ${severity} ${title}`);
  for (const problem of report.problems) console.log(problem);
  process.exitCode = report.exitCode;
} catch (error) {
  if (!(error instanceof ReviewError)) throw error;
  console.error(error.message);
  process.exitCode = error.exitCode;
}
