import type { TestProject } from "vitest/node";
import { pathOf } from "./installed.js";
import { startCluster } from "./postgres-cluster.js";

/** A `globalSetup`: the one PostgreSQL in which `newDatabase` makes each test a database. */
export default async function sharePostgres(project: TestProject) {
  if (!pathOf("initdb") || !pathOf("pg_ctl")) return undefined;
  const { url, remove } = await startCluster();
  project.provide("postgresUrl", url);
  return remove;
}
