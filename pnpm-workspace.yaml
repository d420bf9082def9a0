packages:
  - packages/*
  - apps/*
  - examples

engineStrict: true
onlyBuiltDependencies:
  - esbuild

catalog:
  openai: ^6.0.0
  yaml: ^2.9.0
  zod: ^4.6.0
