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
INSERT INTO "artifacts" VALUES('run_01a2b3edcef5ef6259a71fc47dfb28d0',0,'https://media.example.com/a.png','{"type":"image","url":"https://media.example.com/a.png","content_type":null,"file_name":null,"size_bytes":null,"width":160,"height":null,"duration_ms":null,"expires_at":null}',NULL);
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
INSERT INTO "runs" VALUES('run_01a2b3edced795c0fc1a03b5c0108f42','','f','open','060a7e9aae2c13735bae39b9ac096f167803c5ee60535f6e48625d5b6d45191f','{"instructions":null,"instruction":"open","input":null,"output_schema":{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"},"description":null,"primary_output_keys":[],"allowed_urls":[]}','running',1798315036375,1798318636375,NULL,0,NULL,0,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "runs" VALUES('run_01a2b3edcef5ef6259a71fc47dfb28d0','','f','accepted','94808973bbecfb84be9bee42f6e729c83689c8d603b2c682d29fbc6cad2c9333','{"instructions":null,"instruction":"accepted","input":null,"output_schema":{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"},"description":null,"primary_output_keys":[],"allowed_urls":[]}','running',1798315036405,1798318636405,NULL,1,'{"order":"A","file":{"type":"image","url":"https://media.example.com/a.png","content_type":null,"file_name":null,"size_bytes":null,"width":3840,"height":null,"duration_ms":null,"expires_at":null}}',1,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "runs" VALUES('run_01a2b3edcf93217e7dc218d09f569e57','','f','completed','c67e35a40774e99b015ebebd50ed9adf05f466610550104b622e41a231449c77','{"instructions":null,"instruction":"completed","input":null,"output_schema":{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"},"description":null,"primary_output_keys":[],"allowed_urls":[]}','completed',1798315036563,1798318636563,1798315036580,0,'{"order":"A","file":null}',1,'"Done\u0000"','{"status":"completed","output":{"order":"A","file":null},"filled_by":"agent","output_error":null,"error":null,"primary_output_key":null,"primary_output_url":null}',NULL,1,NULL,0);
INSERT INTO "runs" VALUES('run_01a2b3edcfada13bda2f5eb6e04d8f93','','f','failed','fd713e005358fccb03ca800ab845ffe3d291bf79700489a8a5dbc8ace70032fb','{"instructions":null,"instruction":"failed","input":null,"output_schema":{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"},"description":null,"primary_output_keys":[],"allowed_urls":[]}','failed',1798315036589,1798318636589,1798315036602,0,'{"order":"A","file":null}',1,'null','{"status":"failed","output":null,"filled_by":null,"output_error":null,"error":{"code":"agent_failed","message":"Out of credit","details":{}},"primary_output_key":null,"primary_output_url":null}',NULL,0,NULL,0);
INSERT INTO "runs" VALUES('run_01a2b3edcfc00d8135eabf1c2ddf8251','','f','retried','50197e2b6d6ccd94dd6cb4ddea554f1df2f05a0dab84e72e1de9eff4d2a1cc0b','{"instructions":null,"instruction":"retried","input":null,"output_schema":{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"},"description":null,"primary_output_keys":[],"allowed_urls":[]}','completed',1798315036608,1798318636608,1798315036627,0,'{"order":1}',0,'"Order A"','{"status":"completed","output":null,"filled_by":null,"output_error":{"code":"output_extraction_failed","message":"The extractor failed. Try again later.","details":{"reason":"extractor_unavailable"}},"error":null,"primary_output_key":null,"primary_output_url":null}',0,1,NULL,0);
CREATE TABLE tokens (
      hash text primary key,
      run_id text not null references runs (id) on delete cascade
    );
INSERT INTO "tokens" VALUES('d19e89f83d06c0b55f6c7ae79dcf1ff639c7c53ce8345990d7e151c66bee651c','run_01a2b3edced795c0fc1a03b5c0108f42');
INSERT INTO "tokens" VALUES('4e7fb497c3e41e3826ae0f44d3b41e519324091231f5b2704f56adf12f121031','run_01a2b3edcef5ef6259a71fc47dfb28d0');
INSERT INTO "tokens" VALUES('a4daa7cd6d5fa5e1e39246f027d354f9871d312210204b3f3950d3dfafc46261','run_01a2b3edcf93217e7dc218d09f569e57');
INSERT INTO "tokens" VALUES('47b7fc1c73352a3bcef729fc07ea5f9dbb33ce9330fbd2c66a48223f4647fc8a','run_01a2b3edcfada13bda2f5eb6e04d8f93');
INSERT INTO "tokens" VALUES('5032f4c8c8e2108b429b9a0c90d9a9b516ec01ae9e0aa6880222feae009005b6','run_01a2b3edcfc00d8135eabf1c2ddf8251');
CREATE INDEX runs_by_owner on runs (owner, id);
CREATE INDEX runs_by_status on runs (owner, status, id);
CREATE INDEX tokens_by_run on tokens (run_id);
COMMIT;
