export { type ProjectRepliesOptions, projectReplies } from "./pipeline/project-replies.js";
