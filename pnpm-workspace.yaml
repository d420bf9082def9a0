packages:
  # The root is the package `factgate`, because that is what a Git URL installs. npm reads its
  # manifest, which therefore cannot use the catalog. Its `build` script calls turbo, so turbo is
  # told to leave it out: otherwise each would start the other.
  - .
  - packages/*
  - apps/*
  - examples
  - bench

catalog:
  "@toon-format/toon": ^4.4.0
  commander: ^14.0.3
  openai: ^6.49.0
  yaml: ^2.9.1
  zod: ^4.6.7

engineStrict: true
onlyBuiltDependencies:
  - esbuild

overrides:
  # openai 7 asks for Node 22. The examples script their model and call no API.
  "@openai/agents-core>openai": "catalog:"
  "@openai/agents-openai>openai": "catalog:"
  "@openai/agents>openai": "catalog:"
  # cookie 2 asks for Node 22.
  light-my-request>cookie: ^1.0.1
