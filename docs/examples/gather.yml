- name: Gather a record of each host into records/
  hosts: all
  gather_facts: false
  tasks:
    - name: Record the machine
      ansible.builtin.command: archquery record
      register: recorded
      changed_when: false

    - name: Make the folder here
      ansible.builtin.file: {path: records, state: directory, mode: "0755"}
      delegate_to: localhost
      run_once: true

    - name: Keep the record here
      ansible.builtin.copy:
        content: "{{ recorded.stdout }}\n"
        dest: "records/{{ inventory_hostname }}.record"
        mode: "0644"
      delegate_to: localhost
