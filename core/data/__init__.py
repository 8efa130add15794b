"""Tables: columns, row identity, sampling, summaries and the bundled data sets."""
