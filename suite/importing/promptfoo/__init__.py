"""Cases from promptfoo's configuration and test files."""
