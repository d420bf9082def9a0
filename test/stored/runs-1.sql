PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE artifacts (
      run_id text not null references runs (id) on delete cascade,
      position integer not null,
      url text not null,
      media text not null,
      file_key text unique,
      primary key (run_id, position)
    );
INSERT INTO "artifacts" VALUES('run_01a2aeda270ec90976d053237e8f3b3f',0,'https://media.example.com/a','{"type":"file","url":"https://media.example.com/a","content_type":null,"file_name":null,"size_bytes":null,"width":null,"height":null,"duration_ms":null,"expires_at":null}',NULL);
CREATE TABLE migrations (version integer primary key);
INSERT INTO "migrations" VALUES(1);
CREATE TABLE runs (
      id text primary key,
      owner text not null,
      format text not null,
      idempotency_key text,
      request_hash text not null,
      binding text not null,
      status text not null,
      created_at bigint not null,
      deadline_at bigint not null,
      closed_at bigint,
      artifact_count integer not null,
      submitted text,
      is_accepted integer not null,
      closing_text text,
      outcome text,
      settle_at bigint,
      attempts integer not null,
      lease_id text,
      lease_until bigint not null,
      unique (owner, idempotency_key)
    );
INSERT INTO "runs" VALUES('run_01a2aeda270ec90976d053237e8f3b3f','','default','stored','45bb86037de77f49dcd33a1cc6acec1cdd292697e0e46d8dbb0b3a1ddc3863b6','{"instructions":null,"instruction":"Stored","input":null,"output_schema":{"name":"sume/action-run-output/v1","strict":true,"schema":{"type":"object","properties":{"text":{"type":["string","null"]},"images":{"type":"array","items":{"$ref":"SumeMediaFile#"}},"videos":{"type":"array","items":{"$ref":"SumeMediaFile#"}},"audio":{"type":"array","items":{"$ref":"SumeMediaFile#"}},"files":{"type":"array","items":{"$ref":"SumeMediaFile#"}}},"required":["text","images","videos","audio","files"],"additionalProperties":false},"source":"default"},"description":null,"primary_output_keys":[],"allowed_urls":[]}','completed',1798229862159,1798233462159,1798229862299,1,NULL,0,'"Done"','{"status":"completed","output":{"text":"Done","images":[],"videos":[],"audio":[],"files":[{"type":"file","url":"https://media.example.com/a","content_type":null,"file_name":null,"size_bytes":null,"width":null,"height":null,"duration_ms":null,"expires_at":null}]},"filled_by":null,"output_error":null,"error":null,"primary_output_key":"files","primary_output_url":"https://media.example.com/a"}',NULL,1,NULL,0);
CREATE TABLE tokens (
      hash text primary key,
      run_id text not null references runs (id) on delete cascade
    );
INSERT INTO "tokens" VALUES('8a17e235fa3df285f4a7bfdd6ac6aec5a610a2954ba9ff87c9c52ac926dac698','run_01a2aeda270ec90976d053237e8f3b3f');
CREATE INDEX runs_by_owner on runs (owner, id);
CREATE INDEX runs_by_status on runs (owner, status, id);
CREATE INDEX tokens_by_run on tokens (run_id);
COMMIT;
