# The tables of the scripts that include this one.

CREATE TEMP VIEW l AS VALUES (1, 10, 'a'), (1, 11, 'b'), (2, 20, NULL), (3, NULL, 'c'), (NULL, 40, 'd'), (5, 50, 'a'), (5, 50, 'a') AS l(k, v, s)

CREATE TEMP VIEW r AS VALUES (1, 100, 'a'), (1, 11, 'x'), (3, 300, 'c'), (4, NULL, NULL), (NULL, 40, 'd'), (5, 5, 'e') AS r(k, w, s)

CREATE TEMP VIEW none AS SELECT * FROM VALUES (1, 1, 'a') AS n(k, w, s) WHERE k > 1

CREATE TEMP VIEW f AS VALUES (1, 0.0D), (2, -0.0D), (3, double('NaN')), (4, double('NaN')), (5, NULL), (6, double('Infinity')), (7, -1.5D) AS f(id, d)

CREATE TEMP VIEW wide AS SELECT id, CAST(m AS DECIMAL(38,4)) AS m FROM VALUES (1, '1.5'), (2, '1234567890123456789012345678.9012'), (3, '-1234567890123456789012345678.9012'), (4, '1234567890123456789012345678.9012'), (5, NULL), (6, '1.5') AS t(id, m)

CREATE TEMP VIEW n AS VALUES
  (1, named_struct('x', 1, 'y', 'p'), array(1, 2), map('a', 1), array(named_struct('q', 1, 'z', 'u'))),
  (2, named_struct('x', 1, 'y', 'p'), array(1, 2), map('a', 2, 'b', NULL), array(named_struct('q', 2, 'z', 'v'), NULL)),
  (3, named_struct('x', NULL, 'y', 'p'), array(1, NULL), map(), array()),
  (4, NULL, array(), NULL, NULL),
  (5, named_struct('x', 2, 'y', NULL), NULL, map('c', 3), NULL) AS n(id, st, ar, mp, ars)

CREATE TEMP VIEW e AS VALUES
  (1, 'a', 10, DATE '2024-01-01', 1.50), (2, 'a', 10, DATE '2024-01-02', NULL), (3, 'a', 30, DATE '2024-01-31', 2.25), (4, 'a', NULL, NULL, 4.00),
  (5, 'b', 5, DATE '2024-02-29', 0.10), (6, 'b', 7, DATE '2024-03-01', 0.20), (7, NULL, 1, DATE '2023-12-31', NULL), (8, NULL, NULL, DATE '2024-01-01', 9.99) AS e(id, g, x, day, p)
