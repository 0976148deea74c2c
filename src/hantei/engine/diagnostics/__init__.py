"""Warnings and hints for a beginner's mistakes."""
