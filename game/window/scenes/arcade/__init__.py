"""The screens of an arcade run."""
