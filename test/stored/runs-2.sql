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
INSERT INTO "artifacts" VALUES('run_01a2b3ede8b572937b9da21c2b49f0ac',0,'https://media.example.com/a.png','{"type":"image","url":"https://media.example.com/a.png","content_type":null,"file_name":null,"size_bytes":null,"width":160,"height":null,"duration_ms":null,"expires_at":null}',NULL);
CREATE TABLE evidence (
    run_id text not null references runs (id) on delete cascade,
    position integer not null,
    json text not null,
    primary key (run_id, position)
  );
INSERT INTO "evidence" VALUES('run_01a2b3ede888821719205995b208bba4',0,'{"source":"orders.get","data":{"id":"A"}}');
INSERT INTO "evidence" VALUES('run_01a2b3ede8b572937b9da21c2b49f0ac',0,'{"source":"orders.get","data":{"id":"A"}}');
INSERT INTO "evidence" VALUES('run_01a2b3ede8fe40bbd5576d097b82a564',0,'{"source":"orders.get","data":{"id":"A"}}');
INSERT INTO "evidence" VALUES('run_01a2b3ede93e618fb578be5165e1e72b',0,'{"source":"orders.get","data":{"id":"A"}}');
INSERT INTO "evidence" VALUES('run_01a2b3ede95da226288bbbf0b4d5a70f',0,'{"source":"orders.get","data":{"id":"A"}}');
CREATE TABLE migrations (version integer primary key);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE run_parts (
    run_id text not null references runs (id) on delete cascade,
    name text not null,
    json text not null,
    primary key (run_id, name)
  );
INSERT INTO "run_parts" VALUES('run_01a2b3ede888821719205995b208bba4','binding','{"instructions":null,"instruction":"open","input":null,"output_schema":{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"},"description":null,"primary_output_keys":[],"allowed_urls":[],"seen_in":[["order","tools"]]}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede888821719205995b208bba4','output_schema','{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede8b572937b9da21c2b49f0ac','binding','{"instructions":null,"instruction":"accepted","input":null,"output_schema":{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"},"description":null,"primary_output_keys":[],"allowed_urls":[],"seen_in":[["order","tools"]]}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede8b572937b9da21c2b49f0ac','output_schema','{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede8b572937b9da21c2b49f0ac','accepted','{"output":{"order":"A","file":{"type":"image","url":"https://media.example.com/a.png","content_type":null,"file_name":null,"size_bytes":null,"width":160,"height":null,"duration_ms":null,"expires_at":null}},"provenance":[{"path":"#/order","source":"orders.get","evidence":1,"at":"#/id"}]}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede8fe40bbd5576d097b82a564','binding','{"instructions":null,"instruction":"completed","input":null,"output_schema":{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"},"description":null,"primary_output_keys":[],"allowed_urls":[],"seen_in":[["order","tools"]]}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede8fe40bbd5576d097b82a564','output_schema','{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede8fe40bbd5576d097b82a564','accepted','{"output":{"order":"A","file":null},"provenance":[{"path":"#/order","source":"orders.get","evidence":1,"at":"#/id"}]}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede8fe40bbd5576d097b82a564','closing_text','"Done\u0000"');
INSERT INTO "run_parts" VALUES('run_01a2b3ede93e618fb578be5165e1e72b','binding','{"instructions":null,"instruction":"failed","input":null,"output_schema":{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"},"description":null,"primary_output_keys":[],"allowed_urls":[],"seen_in":[["order","tools"]]}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede93e618fb578be5165e1e72b','output_schema','{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede93e618fb578be5165e1e72b','accepted','{"output":{"order":"A","file":null},"provenance":[{"path":"#/order","source":"orders.get","evidence":1,"at":"#/id"}]}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede95da226288bbbf0b4d5a70f','binding','{"instructions":null,"instruction":"retried","input":null,"output_schema":{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"},"description":null,"primary_output_keys":[],"allowed_urls":[],"seen_in":[["order","tools"]]}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede95da226288bbbf0b4d5a70f','output_schema','{"name":"note","strict":true,"schema":{"type":"object","properties":{"order":{"type":"string"},"file":{"anyOf":[{"$ref":"SumeMediaFile#"},{"type":"null"}]}},"required":["order","file"],"additionalProperties":false},"source":"request_override"}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede95da226288bbbf0b4d5a70f','refused','{"order":1}');
INSERT INTO "run_parts" VALUES('run_01a2b3ede95da226288bbbf0b4d5a70f','closing_text','"Order A"');
CREATE TABLE runs (
      id text primary key,
      owner text not null,
      format text not null,
      idempotency_key text,
      request_hash text not null,
      status text not null,
      created_at bigint not null,
      deadline_at bigint not null,
      closed_at bigint,
      artifact_count integer not null,
      outcome text,
      settle_at bigint,
      attempts integer not null,
      lease_id text,
      lease_until bigint not null, metadata text, webhook_url text, settled_at bigint, sweep_at bigint, give_up_at bigint, webhook_at bigint, retain_ms bigint, delete_at bigint, is_attended integer not null default 0, has_rules integer not null default 0, evidence_count integer not null default 0, evidence_bytes integer not null default 0, sweeps integer not null default 0, webhook_attempts integer not null default 0,
      unique (owner, idempotency_key)
    );
INSERT INTO "runs" VALUES('run_01a2b3ede888821719205995b208bba4','','f','open','3069eb09bfc0cc56bdf7aaa1bf9addfec9fb30e801d572a1e007cd4b6670222c','running',1798315042952,1798318642952,NULL,0,NULL,NULL,0,NULL,0,'{"key":"open"}','http://127.0.0.1:1/hook',NULL,NULL,NULL,NULL,600000,NULL,0,1,1,41,0,0);
INSERT INTO "runs" VALUES('run_01a2b3ede8b572937b9da21c2b49f0ac','','f','accepted','892f71b884f0d89477b439984dd72f571a1c9a1fd3c4abb305d63dc41e49c517','running',1798315042997,1798318642997,NULL,1,NULL,NULL,0,NULL,0,'{"key":"accepted"}','http://127.0.0.1:1/hook',NULL,NULL,NULL,NULL,600000,NULL,0,1,1,41,0,0);
INSERT INTO "runs" VALUES('run_01a2b3ede8fe40bbd5576d097b82a564','','f','completed','7e38eafc3862939735d92ee1de7c1303e75e0927f7885baf527d44e79da1a0ec','completed',1798315043070,1798318643070,1798315043095,0,'{"status":"completed","filled_by":"agent","output_error":null,"error":null,"primary_output_key":null,"primary_output_url":null}',NULL,0,NULL,0,'{"key":"completed"}','http://127.0.0.1:1/hook',1798315043100,NULL,NULL,1798315048129,600000,NULL,0,1,1,41,0,1);
INSERT INTO "runs" VALUES('run_01a2b3ede93e618fb578be5165e1e72b','','f','failed','e15c7c8727f1b602e0dbd5b602792675ac0a73906e75f88f3c0909fd387b91ed','failed',1798315043134,1798318643134,1798315043157,0,'{"status":"failed","filled_by":null,"output_error":null,"error":{"code":"agent_failed","message":"Out of credit","details":{}},"primary_output_key":null,"primary_output_url":null}',NULL,0,NULL,0,'{"key":"failed"}','http://127.0.0.1:1/hook',1798315043157,NULL,NULL,1798315048162,600000,NULL,0,1,1,41,0,1);
INSERT INTO "runs" VALUES('run_01a2b3ede95da226288bbbf0b4d5a70f','','f','retried','e852b77ac17e74b2059d68d2d6f66cd44476e206a318ec84f4266a0f581a8f86','completed',1798315043165,1798318643165,1798315043194,0,'{"status":"completed","filled_by":null,"output_error":{"code":"output_extraction_failed","message":"The extractor failed. Try again later.","details":{"reason":"extractor_unavailable"}},"error":null,"primary_output_key":null,"primary_output_url":null}',0,1,NULL,0,'{"key":"retried"}','http://127.0.0.1:1/hook',NULL,1798315048235,NULL,NULL,600000,NULL,0,1,1,41,0,0);
CREATE TABLE tokens (
      hash text primary key,
      run_id text not null references runs (id) on delete cascade
    );
INSERT INTO "tokens" VALUES('aac598692ef54d98b0af7b1ea6786390529ba430ff8e133cbb95e3782b0fcc46','run_01a2b3ede888821719205995b208bba4');
INSERT INTO "tokens" VALUES('9d2f61a230b3d26349bae985cef0dfea7173a2fd73cd950843024e440282a621','run_01a2b3ede8b572937b9da21c2b49f0ac');
INSERT INTO "tokens" VALUES('215f5e6a4c388e6da055bbf6b000beb22f56148c221f4f6c8f2d89d7c5675126','run_01a2b3ede8fe40bbd5576d097b82a564');
INSERT INTO "tokens" VALUES('29983928e588d23da9474ae940fdd17d2e76206bbc1999a967e343f9e0f573c4','run_01a2b3ede93e618fb578be5165e1e72b');
INSERT INTO "tokens" VALUES('40fb810c57fd288eb9fc70a6208cd18f88f3b2d23c64c97b22028d42f0578db2','run_01a2b3ede95da226288bbbf0b4d5a70f');
CREATE INDEX runs_by_owner on runs (owner, id);
CREATE INDEX runs_by_status on runs (owner, status, id);
CREATE INDEX tokens_by_run on tokens (run_id);
CREATE INDEX runs_by_format on runs (owner, format, id);
CREATE INDEX runs_by_deadline on runs (deadline_at) where closed_at is null;
CREATE INDEX runs_by_sweep_at on runs (sweep_at) where sweep_at is not null;
CREATE INDEX runs_by_webhook_at on runs (webhook_at) where webhook_at is not null;
CREATE INDEX runs_by_delete_at on runs (delete_at) where delete_at is not null;
COMMIT;
