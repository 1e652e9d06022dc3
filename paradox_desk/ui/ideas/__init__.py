"""What should it do, and would this work?"""
