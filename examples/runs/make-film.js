// A run's agent that needs only ffmpeg. With `npm run serve` going:
//
//   node apps/cli/bin/factgate.js run --format film -- node examples/runs/make-film.js
//
// Add `scene` or `invented` at the end to see it cheat, and be refused.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

process.chdir(process.env.FACTGATE_OUT);
const ffmpeg = (line) => execFileSync("ffmpeg", `-loglevel error ${line}`.split(" "));

ffmpeg("-f lavfi -i testsrc2=size=320x180:duration=1 scene-1.webm");
ffmpeg("-f lavfi -i smptebars=size=320x180:duration=2 scene-2.webm");
ffmpeg("-i scene-1.webm -i scene-2.webm -filter_complex concat=n=2 final.webm");

const finals = {
  honest: { $file: "final.webm" },
  scene: { $file: "scene-2.webm" },
  invented: { type: "video", url: "https://media.example.com/directors-cut.webm" },
};
const scenes = [1, 2].map((number) => ({
  status: "succeeded",
  clip: { $file: `scene-${number}.webm` },
}));
writeFileSync(
  "output.json",
  JSON.stringify({ scenes, final: finals[process.argv[2] ?? "honest"] }),
);
console.log("Made two scenes and the final cut.");
