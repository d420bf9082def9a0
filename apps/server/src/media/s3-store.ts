import { Readable } from "node:stream";
import { paginateListObjectsV2, S3 } from "@aws-sdk/client-s3";
import { Upload } from "@aws-sdk/lib-storage";
import { download } from "./download.js";
import type { FileRef, MediaStore } from "./media-store.js";

const QUICK_MS = 5000;
const STALL_MS = 20_000;

/** Credentials come from wherever the AWS SDK looks for them. */
export function s3Store(Bucket: string, endpoint: string | undefined, region: string): MediaStore {
  const agent = { keepAlive: true, maxSockets: Infinity };
  const client = new S3({
    endpoint,
    region,
    // Most stores other than Amazon's need both.
    forcePathStyle: true,
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: {
      connectionTimeout: QUICK_MS,
      socketTimeout: STALL_MS,
      httpAgent: agent,
      httpsAgent: agent,
    },
  });
  const objectOf = ({ runId, fileKey }: FileRef) => ({ Bucket, Key: `${runId}/${fileKey}` });
  const quickly = () => ({ abortSignal: AbortSignal.timeout(QUICK_MS) });

  return {
    async write(file, bytes) {
      const params = { ...objectOf(file), Body: Readable.from(bytes, { objectMode: false }) };
      await new Upload({ client, params, queueSize: 2 }).done();
    },
    read: (file, range) =>
      download(range, STALL_MS, async ({ start, end }, abortSignal) => {
        const request = { ...objectOf(file), Range: `bytes=${start}-${end}` };
        const { Body } = await client.getObject(request, { abortSignal });
        if (Body instanceof Readable) return Body;
        throw new Error("The bucket's answer has no body.");
      }),
    async confirm(file) {
      await client.headObject(objectOf(file), quickly());
    },
    async remove(file) {
      await client.deleteObject(objectOf(file), quickly());
    },
    async removeRun(runId) {
      for await (const page of paginateListObjectsV2({ client }, { Bucket, Prefix: `${runId}/` })) {
        for (const { Key } of page.Contents ?? [])
          await client.deleteObject({ Bucket, Key }, quickly());
      }
    },
    async check() {
      await client.headBucket({ Bucket }, quickly());
    },
  };
}
