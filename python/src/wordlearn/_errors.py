class WordlearnError(RuntimeError):
    """Work that failed through no fault of the input: no Java, a full disk or an exhausted heap."""


class InputError(WordlearnError, ValueError):
    """A bad file or option. The message is the command line's."""


class WordlearnWarning(UserWarning):
    """What the command line prints as a warning, such as utterances that were skipped."""
