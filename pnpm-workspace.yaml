packages:
  - packages/*
  - apps/*
  - examples

engineStrict: true
onlyBuiltDependencies:
  - esbuild

catalog:
  yaml: ^2.9.0
  zod: ^4.6.0
