hide:
  - { kind: project, values: [Kestrel, 0042] }
  - kind: account
    pattern: 'AC-\d{5}'
    labels: [account]
keep: [help@example.com]
learn: [policy-1.csv]
people: false
media: true
tools:
  db.drop_*: deny
  mail.send: { trust: { to: { ends_with: "@example.com" } }, ask: { size: { gt: 9 } } }
