"""State and events become text, keyboards, pictures, documents and pages."""
